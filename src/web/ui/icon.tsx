import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

/** An icon that is drawn once, for a control that is drawn again with every round. */
export function Icon({ of: Shape, size }: { of: LucideIcon; size: number }): JSX.Element {
  return useMemo(() => <Shape size={size} />, [Shape, size]);
}
