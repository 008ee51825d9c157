/** Where a project's files lie in the sandbox. */

/** @param {string | null} game @param {string} path */
function placeOf(game, path) {
  if (!game) return `/project/${path}`;
  const kind = path.match(/^(texts|sounds)\.toml$/)?.[1];
  return kind ? `/app/assets/${kind}/${game}.toml` : `/app/game/${game}/${path}`;
}

/** @param {{game: string | null, files: Map<string, string | Uint8Array>}} project */
export function filesOnDisk({ game, files }) {
  return new Map([...files].map(([path, content]) => [placeOf(game, path), content]));
}
