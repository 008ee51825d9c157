/** The ways in for files: a picker, dropping them on the screen, and pasting one that was copied as text. */
import { el, icon } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { notify } from "../../common/notices.js";
import { t } from "../../common/texts.js";
import { fromCopiedText, isCopiedText } from "./copied-file.js";
import { isLitter } from "./paths.js";

/** More than a project holds, so that it can say so, but far fewer than a whole disk has. */
const MOST_LISTED = 5000;

/** @type {{label: HTMLElement, onFiles: (files: File[]) => unknown, mostListed: number} | null} the latest made */
let present = null;

const receiver = () => (present?.label.isConnected ? present : null);

/**
 * @param {(files: File[]) => unknown} onFiles a file of a dropped folder has its path as its name
 * @param {number} [mostListed] a larger folder gives just one file more than this
 */
export function openInput(onFiles, mostListed = MOST_LISTED) {
  const onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) onFiles(files);
  };
  const input = el("input", { type: "file", multiple: true, "data-name": "open", onchange });
  const words = el("span", { class: "label" }, t("work.open"));
  const label = el(
    "label",
    { class: "button open-files", title: t("work.open_about") },
    icon("folder-open"),
    words,
    input,
  );
  present = { label, onFiles, mostListed };
  return label;
}

/** @param {FileSystemEntry} entry @param {File[]} found */
async function collect(entry, found) {
  const path = entry.fullPath.slice(1);
  if (found.length > (present?.mostListed ?? 0) || isLitter(entry.isDirectory ? `${path}/` : path)) return;
  if (entry.isFile) {
    const file = await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
    found.push(new File([file], path));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((...ends) => reader.readEntries(...ends));
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch())
    for (const inner of batch) await collect(inner, found);
}

/** @param {DataTransfer} dropped it can be read only until its event ends */
async function filesOf(dropped) {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...dropped.files];
  /** @type {File[]} */
  const found = [];
  for (const entry of entries) await collect(entry, found);
  return found;
}

/** @param {Event} event @param {() => File[] | Promise<File[]>} read */
async function receive(event, read) {
  const onFiles = receiver()?.onFiles;
  // Or the editor would put a file's text at its cursor.
  event.preventDefault();
  event.stopPropagation();
  let files;
  try {
    files = await read();
  } catch (error) {
    notify(t(error instanceof PageError ? error.key : "work.unreadable"));
  }
  if (files) onFiles?.(files);
}

/** @param {DragEvent} event */
const bringsFiles = (event) => receiver() && event.dataTransfer?.types.includes("Files");
/** @param {boolean} isOver */
const showDropping = (isOver) => document.body.classList.toggle("dropping-files", isOver);

/** @param {DragEvent} event */
function onDragOver(event) {
  if (!bringsFiles(event)) return;
  event.preventDefault();
  showDropping(true);
}

/** @param {DragEvent} event */
function onDrop(event) {
  showDropping(false);
  if (bringsFiles(event)) receive(event, () => filesOf(/** @type {DataTransfer} */ (event.dataTransfer)));
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (receiver() && isCopiedText(text)) receive(event, () => [fromCopiedText(text)]);
}

addEventListener("dragover", onDragOver, true);
addEventListener("dragleave", (event) => event.relatedTarget || showDropping(false), true);
addEventListener("drop", onDrop, true);
addEventListener("paste", onPaste, true);
