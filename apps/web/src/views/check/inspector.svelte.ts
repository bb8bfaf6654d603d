import { InputError, LIMITS, type InputErrorCode, type VerifyOptions } from "@knights-tour/core";
import type { Translated } from "../../i18n/language.svelte.js";
import { messagesOf } from "../../i18n/refusal.js";
import type { Background } from "../../worker/background.js";
import { MOST_EDITABLE, type Draft } from "./draft.svelte.js";
import type { Report } from "./jobs.js";

const MOST_MEBIBYTES = LIMITS.textBytes / 2 ** 20;

const TOO_LARGE = {
  en: `The input is past the limit of ${MOST_MEBIBYTES} MiB.`,
  zh: `输入超过了 ${MOST_MEBIBYTES} MiB 的上限。`,
};

const UNREADABLE = {
  en: "The file cannot be opened. It may be a folder, or have changed since it was chosen.",
  zh: "无法打开这个文件。它可能是文件夹，或者在选择之后被改动了。",
};

export type Finding =
  | { status: "empty" }
  | { status: "refused"; why: Translated; code?: InputErrorCode }
  | ({ status: "read" } & Report);

/** Has a draft read and judged in a worker. */
export class Inspector {
  finding = $state.raw<Finding>({ status: "empty" });
  /** The finding is that of an earlier draft. */
  isBusy = $state(false);

  private readonly worker: Pick<Background<"check">, "call" | "cancel">;

  constructor(worker: Inspector["worker"]) {
    this.worker = worker;
  }

  async inspect(draft: Draft, wishes: VerifyOptions): Promise<void> {
    const { content, readAs } = draft;
    this.worker.cancel();
    if (typeof content === "string") {
      if (content.trim() === "") return this.settle({ status: "empty" });
    } else if (content.size > LIMITS.textBytes) {
      return this.settle({ status: "refused", why: TOO_LARGE });
    }
    this.isBusy = true;
    try {
      if (typeof content !== "string" && content.size > 0 && content.size <= MOST_EDITABLE) {
        // A small file goes into the box, where it can be corrected, and is inspected from there.
        draft.content = await this.worker.call("decode", content);
        return;
      }
      const report = await this.worker.call("judge", content, { ...wishes, readAs });
      this.settle({ status: "read", ...report });
    } catch (error) {
      this.settle(refusalFor(error));
    }
  }

  /** Turns to another tour of the same text. */
  async turnTo(index: number): Promise<void> {
    if (this.isBusy) return;
    this.settle({ status: "read", ...(await this.worker.call("report", index)) });
  }

  private settle(finding: Finding): void {
    this.finding = finding;
    this.isBusy = false;
  }
}

function refusalFor(error: unknown): Finding {
  if (error instanceof Error && /^Not(Found|Readable)Error$/.test(error.name)) {
    return { status: "refused", why: UNREADABLE };
  }
  const code = error instanceof InputError ? error.code : undefined;
  return { status: "refused", why: messagesOf(error), code };
}
