// The files of a game's saves, and how the work of a job changes them.

/**
 * @typedef {object} StoredFile
 * @property {string} id the same for two files if their bytes are
 * @property {number} time when it was written, in milliseconds since 1970
 * @property {Uint8Array} bytes
 */

/** @typedef {Map<string, StoredFile>} Files by path */

/**
 * @typedef {object} Change
 * @property {string} path
 * @property {StoredFile | null} file null to delete it
 * @property {string[]} known the ids that the writer could expect to find there, "" for no file
 */

/** A slot's own file, and not one of the copies beside it. */
const SLOT = /\/[^./]+\.json$/;

/**
 * Makes the changes of one job, which are all to one slot. The job could take no lock, so another
 * copy of the game may have saved the slot unseen. That save stays if the job has nothing new, and
 * is otherwise set aside.
 *
 * @param {Files} files
 * @param {Change[]} changes
 */
export function apply(files, changes) {
  const slot = changes.find((change) => SLOT.test(change.path));
  const found = slot && files.get(slot.path);
  if (slot && found && found.id !== slot.file?.id && !slot.known.includes(found.id)) {
    if (!slot.file || slot.known.every((id) => id === slot.file?.id)) {
      return;
    }
    files.set(slot.path.replace(/json$/, `replaced-${found.id}.json`), found);
  }
  for (const { path, file } of changes) {
    if (!file) {
      files.delete(path);
    } else if (files.get(path)?.id !== file.id) {
      files.set(path, file);
    }
  }
}

/**
 * A file as JSON can hold it, with one character for each byte.
 *
 * @typedef {{id: string, time: number, text: string}} FileText
 */

/**
 * @param {StoredFile} file
 * @returns {FileText}
 */
export function toText({ id, time, bytes }) {
  return { id, time, text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

/**
 * @param {FileText} file
 * @returns {StoredFile}
 */
export function fromText({ id, time, text }) {
  return { id, time, bytes: Uint8Array.from(text, (character) => character.charCodeAt(0)) };
}
