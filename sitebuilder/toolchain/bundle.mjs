// Runs esbuild for sitebuilder/toolchain/bundles.py, and prints the result as JSON.
import { createRequire } from "node:module";
import path from "node:path";

const { esbuild: esbuildFolder, options, borrowing } = JSON.parse(process.argv[2]);
const esbuild = createRequire(import.meta.url)(esbuildFolder);
const borrowed = new Set();

const isInside = (folder, file) => !path.relative(folder, file).startsWith("..");

/** Leaves the lender's modules out, and takes its live copies of them at run time. */
const borrower = {
  name: "borrower",
  setup(build) {
    const { own, lender, shelf } = borrowing;
    build.onResolve({ filter: /^\.\.\// }, ({ path: named, importer, resolveDir }) => {
      const file = path.resolve(resolveDir, named);
      if (!isInside(own, importer) || isInside(own, file) || !isInside(lender, file)) return null;
      const name = path.relative(lender, file).replaceAll(path.sep, "/");
      borrowed.add(name);
      return { path: name, namespace: "borrowed" };
    });
    build.onLoad({ filter: /./, namespace: "borrowed" }, ({ path: name }) => ({
      contents: `module.exports = ${shelf}[${JSON.stringify(name)}]`,
    }));
  },
};

try {
  const plugins = borrowing ? [borrower] : [];
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    plugins,
    write: false,
    metafile: true,
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  const result = {
    code: outputFiles[0].text,
    borrowed: [...borrowed].sort(),
    packages: [...new Set(packages)].sort(),
  };
  process.stdout.write(JSON.stringify(result));
} catch (error) {
  // esbuild has printed its own account of a mistake in the source, which Node's would bury.
  if (!error.errors) throw error;
  process.exitCode = 1;
}
