/** Something that the player may do without typing. It is a command, the start of one, or a list of more offers. */
export type Offer = { readonly label: string } & (
  | { readonly command: string }
  /** The player must finish it, with a number or words of their own. */
  | { readonly draft: string }
  /** It holds only until the game next changes. */
  | { readonly open: () => GroupedOffer[] }
);

/** What the offers of a whole scene are sorted under. */
export const sceneGroups = ["here", "carried", "exits", "actions"] as const;
/** What a long list of verbs is sorted under. */
export const verbPurposes = [
  "own",
  "work",
  "fasten",
  "handle",
  "place",
  "sense",
  "force",
  "stuff",
  "go",
  "speak",
] as const;
export type VerbPurpose = (typeof verbPurposes)[number];
export type GroupedOffer = Offer & { readonly group?: (typeof sceneGroups)[number] | VerbPurpose };
