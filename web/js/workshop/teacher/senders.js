/** What a file's place in a pile says about who sent it. */
import { tidyName } from "../school/hand-in.js";
import { folderOf, nameOf, stemOf } from "../work/paths.js";

/**
 * @typedef {object} Sender
 * @property {string} place the same for all of one sender's files, and for a folder's
 * @property {string} batch places in different batches may be one person's
 * @property {string} name the course system's for them, or the folder's; it may be empty
 * @property {boolean} isVouchedFor a course system says that this is one person
 */

/** `Ann Lee_1234_assignsubmission_file`. The number is another in each assignment. */
const MOODLE = /^(.*\/)?([^/]+?)_(\d+)_assignsubmission_/;
/** `leeann_LATE_1234_56789_…`. The first number is the student's for good. */
const CANVAS = /(?:^|\/)([^/_\s]+)_(?:late_)?(\d+)_\d{4,}_/i;

/** @param {string} path @returns {Sender} */
export function senderOf(path) {
  const moodle = path.match(MOODLE);
  if (moodle) {
    const [, batch = "", name, id] = moodle;
    return { place: `moodle ${id}/`, batch, name: tidyName(name), isVouchedFor: true };
  }
  const canvas = path.match(CANVAS);
  if (canvas)
    return { place: `canvas ${canvas[2]}/`, batch: "canvas", name: tidyName(canvas[1]), isVouchedFor: true };
  const place = folderOf(path);
  const name = tidyName(nameOf(place.slice(0, -1)).replace(/\.zip$/i, ""));
  return { place, batch: path.match(/^[^/]*\.zip\//i)?.[0] ?? "", name, isVouchedFor: false };
}

/** Whether the pile itself keeps them apart. @param {Sender} one @param {Sender} other */
export function areApart(one, other) {
  const isOneInsideOther = one.place.startsWith(other.place) || other.place.startsWith(one.place);
  const areNamedApart = one.isVouchedFor && other.isVouchedFor && one.name !== other.name;
  return (one.batch === other.batch || areNamedApart) && !isOneInsideOther;
}

/** For a file that nothing ties to a person. @param {string} path */
export function nameForFile(path) {
  return tidyName([senderOf(path).name, stemOf(path)].filter(Boolean).join("/"));
}
