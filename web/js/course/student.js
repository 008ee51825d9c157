/** Whose visit this is, by the course's word. */
import { keepApart } from "../store/prefix.js";
import { CourseSession } from "./api.js";

export const session = CourseSession.join();
/** Empty if the course does not say. Such a student is a stranger at every visit. */
export const student = session?.read("cmi.core.student_id") ?? "";

/** Call it before anything is read from storage. @param {unknown[]} assignment whatever tells it from others */
export function keepApartFor(...assignment) {
  keepApart([student || (session?.began ?? Date.now()), ...assignment]);
}
