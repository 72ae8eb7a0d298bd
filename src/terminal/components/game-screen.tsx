import { Box, Static, Text } from "ink";
import { screenMessages } from "../../locales/messages/screen.js";
import { type Drawing, DrawingContext } from "../hooks/use-frame.js";
import { theme } from "../theme.js";
import { Choices } from "./choices.js";
import { InputLine } from "./input-line.js";
import { MapPanel } from "./map-panel.js";
import { Offers } from "./offers.js";
import { Status } from "./status.js";
import { Row } from "./text.js";

export function LiveArea({ drawing }: { readonly drawing: Drawing }) {
  const { isPaging, prompt } = drawing.frame;
  return (
    <DrawingContext value={drawing}>
      <Box flexDirection="column">
        {isPaging && <Row>{theme.pause(prompt.say(screenMessages.screen_more))}</Row>}
        <Status />
        <Choices />
        <Offers />
        <MapPanel />
        <InputLine />
      </Box>
    </DrawingContext>
  );
}

export function GameScreen({ past, drawing }: { readonly past: string[]; readonly drawing: Drawing }) {
  return (
    <>
      <Static items={past}>{(text, index) => <Text key={index}>{text}</Text>}</Static>
      <LiveArea drawing={drawing} />
    </>
  );
}
