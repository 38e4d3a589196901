import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Passage, plainText } from "../../views/story/passage.ts";

/** Tells a screen reader what is new in the story, without its arithmetic, and never a secret out loud. */
export function Announcer({ story }: { story: readonly Passage[] }): JSX.Element {
  const lines = story.filter(({ secret }) => !secret).map(({ id, text }) => ({ id, text: plainText(text) }));
  const heard = useRef(lines);
  const [news, setNews] = useState<typeof lines>([]);
  // After the paint, which need not wait for a second setting of the same words.
  useEffect(() => {
    const before = new Map(heard.current.map(({ id, text }) => [id, text]));
    heard.current = lines;
    setNews(lines.filter(({ id, text }) => before.get(id) !== text));
  }, [JSON.stringify(lines)]);
  return (
    <div class="unseen" role="log" aria-label="New in the story">
      {news.map(({ id, text }) => (
        <p key={id + text}>{text}</p>
      ))}
    </div>
  );
}
