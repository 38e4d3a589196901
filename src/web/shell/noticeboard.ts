// What the table last said to whoever is at this page, be they the referee or a player.

import { createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { Refusal } from "../../model/refusal.ts";

export interface Notice {
  text: string;
  isFault: boolean;
}

export interface Noticeboard {
  notices: Notice[];
  setNotices(notices: Notice[]): void;
  report(fault: unknown): void;
}

export const NoticeboardContext = createContext<Noticeboard | null>(null);

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

/** `shownElsewhere` is a kind of refusal that this page has another way to tell. */
export function useNewNoticeboard(shownElsewhere?: Refusal["code"]): Noticeboard {
  const [notices, setNotices] = useState<Notice[]>([]);
  return useMemo(
    () => ({
      notices,
      setNotices: (said) => setNotices((before) => (before.length + said.length === 0 ? before : said)),
      report(fault) {
        // A stale command was a second tap, or another window got there first: the view already shows it.
        if (fault instanceof Refusal && ["stale", shownElsewhere].includes(fault.code)) return;
        setNotices([{ text: messageOf(fault), isFault: true }]);
      },
    }),
    [notices, shownElsewhere],
  );
}

export function useNoticeboard(): Noticeboard {
  const board = useContext(NoticeboardContext);
  if (!board) throw new TypeError("A screen was drawn without a noticeboard");
  return board;
}
