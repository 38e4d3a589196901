import { X } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/button.tsx";
import { useNoticeboard } from "./noticeboard.ts";

export function Notices(): JSX.Element {
  const { notices, setNotices } = useNoticeboard();
  return (
    <div class="notices" aria-live="assertive">
      {notices.length > 0 && (
        <div class={notices.some(({ isFault }) => isFault) ? "banner fault" : "banner"}>
          <p>{notices.map(({ text }) => text).join(" ")}</p>
          <Button look="quiet" label="Dismiss" onPress={() => setNotices([])}>
            <X size={20} />
          </Button>
        </div>
      )}
    </div>
  );
}
