// Stands in for the types of @exodus/bytes, which would bring all of Node's into the page.
export function getBOMEncoding(bytes: Uint8Array): string | null;
