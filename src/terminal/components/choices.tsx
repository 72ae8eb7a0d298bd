import { screenMessages } from "../../locales/messages/screen.js";
import { useLayout } from "../hooks/use-frame.js";
import { useChoices, useSay } from "../hooks/use-play.js";
import { theme } from "../theme.js";
import { Labelled, QuietRow } from "./text.js";

interface ChoiceProps {
  readonly number: number;
  readonly rows: readonly string[];
  readonly indent: number;
}

function Choice({ number, rows, indent }: ChoiceProps) {
  const label = `${number}. `.padStart(indent - 1);
  if (useChoices().picked !== number - 1) return <Labelled label={` ${label}`} rows={rows} />;
  return <Labelled label={theme.picked(`›${label}`)} rows={rows.map((row) => theme.picked(row))} />;
}

export function Choices() {
  const { choices } = useLayout();
  const { count } = useChoices();
  const say = useSay();
  if (!choices) return null;
  const { items, from, to, indent, tellsOfMore } = choices;
  const numbered = items.map((rows, index) => ({ rows, number: from + index + 1 }));
  return (
    <>
      {numbered.map(({ rows, number }) => (
        <Choice key={number} number={number} rows={rows} indent={indent} />
      ))}
      {tellsOfMore && (
        <QuietRow>{`  ${say(screenMessages.screen_more_choices, { least: from + 1, amount: to, most: count })}`}</QuietRow>
      )}
    </>
  );
}
