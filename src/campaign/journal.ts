// From a journal's text to the history that it records.

import { Refusal } from "../model/refusal.ts";
import { Checks } from "./checks.ts";
import { type History, newHistory, withEntry } from "./history.ts";
import { headerOf, jsonOn, linesIn } from "./lines.ts";

export interface Journal {
  /** Null while the journal has no header. */
  history: History | null;
  /** The last line was cut short by a crash, and is left out. */
  torn: boolean;
}

export interface ReadOptions {
  /** Compile the checks that are used often, which opens a long campaign several times faster. It needs `eval`. */
  compile?: boolean;
}

const HEADER_START = '{"kerfuffle":"campaign",';

/** Refuses a text that is no campaign, is from a newer format, or is damaged before its last line. */
export function readJournal(text: string, { compile = false }: ReadOptions = {}): Journal {
  const lines = linesIn(text);
  const first = lines.next().value;
  if (!first) return { history: null, torn: false };
  const startsAsHeader = first.text.startsWith(HEADER_START) || HEADER_START.startsWith(first.text);
  if (startsAsHeader && !text.includes("\n") && jsonOn(first) === undefined)
    return { history: null, torn: true };
  const header = headerOf(text);
  if (!header) throw damage(first.number, "its header cannot be read");

  const checks = new Checks(compile);
  let history = newHistory(header.seed);
  for (const line of lines) {
    const entry = jsonOn(line);
    if (entry === undefined) {
      if (lines.next().done) return { history, torn: true };
      throw damage(line.number, "it cannot be read");
    }
    if (!checks.isEntry(entry)) throw damage(line.number, "it is not an entry that this Kerfuffle knows");
    try {
      history = withEntry(history, entry);
    } catch (fault) {
      if (!(fault instanceof RangeError)) throw fault;
      throw damage(
        line.number,
        fault.message.replace(/^[A-Z]/, (initial) => initial.toLowerCase()),
      );
    }
  }
  return { history, torn: false };
}

function damage(line: number, cause: string): Refusal {
  return new Refusal(
    "bad-campaign",
    `The campaign is damaged at line ${line}: ${cause}. Nothing was changed. Salvage it to save what is readable as a new campaign.`,
    [line],
  );
}
