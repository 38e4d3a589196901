import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useSession } from "../session.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { useShortcut } from "../ui/keys.ts";

export function UndoRedo(): JSX.Element {
  const { view, act } = useSession();
  useShortcut((event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    const type = event.shiftKey ? "redo" : "undo";
    if (view[type] !== null) act({ type });
  });
  return (
    <>
      <Button
        label={`Undo ${view.undo ?? ""}`.trim()}
        disabled={view.undo === null}
        repeats
        onPress={() => act({ type: "undo" })}
      >
        <Icon of={Undo2} size={20} />
        <span class="when-wide">Undo</span>
      </Button>
      <Button
        label={`Redo ${view.redo ?? ""}`.trim()}
        disabled={view.redo === null}
        repeats
        onPress={() => act({ type: "redo" })}
      >
        <Icon of={Redo2} size={20} />
      </Button>
    </>
  );
}
