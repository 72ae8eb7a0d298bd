import { serve } from "../../lsp/server.js";

export function run(): number {
  serve(process.stdin, process.stdout);
  return 0;
}
