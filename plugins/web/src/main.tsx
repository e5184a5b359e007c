// Starts the engine, and then the page.
import { render } from "preact";

import { recallPrinter } from "./device";
import { Engine } from "./engine/engine";
import { Studio } from "./studio";
import { Page } from "./ui/Page";

async function start(root: Element): Promise<void> {
  const [engine, printer] = await Promise.all([Engine.start(), recallPrinter()]);
  const studio = new Studio(engine, await engine.ask("table", {}), printer);
  void studio.followAddress();
  render(<Page studio={studio} />, root);
}

const root = document.getElementById("page") ?? document.body;
start(root).catch((error: unknown) => {
  render(
    <p class="failure" role="alert">
      Mazesmith cannot start in this browser. It needs WebAssembly, and a browser from 2023 or later. ({String(error)})
    </p>,
    root,
  );
});
