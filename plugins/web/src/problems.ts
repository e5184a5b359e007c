// What stops a download, or would spoil the print.
import type { Complaint } from "./engine/messages";
import type { Shown, State } from "./state";

/** A file with PVA differs between slicers. That stops nothing, since the download asks which. */
export function lacksSlicer({ scene, design, choices }: Shown): boolean {
  const isUnsaid = [undefined, "none"].includes(design.values.slicer) && !choices.printer.project;
  return scene.obstacle?.field === "slicer" && isUnsaid;
}

/** Why there can be no 3MF: a value that cannot work, or a toy that the user's printer cannot print. */
export function stopOf({ refusal, shown }: State): Complaint | null {
  if (refusal || !shown) return refusal;
  return lacksSlicer(shown) ? null : (shown.scene.obstacle ?? null);
}

export function warningsOf(state: State): Complaint[] {
  if (!state.shown || stopOf(state)) return [];
  const { report, missing_part } = state.shown.scene;
  if (!missing_part) return report.warnings_for_forms;
  const reason = `The toy also needs ${missing_part.toLowerCase()}, which this download lacks`;
  const remedies = [{ field: "part", value: "all", title: "Add to the plate" }];
  return [...report.warnings_for_forms, { message: reason, reason, field: "part", remedies }];
}
