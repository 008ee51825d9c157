// Stands in for @types/papaparse, which would bring all of Node's types into the page.
declare const Papa: {
  unparse(rows: unknown[][], manner: { delimiter: string; quotes: (cell: unknown) => boolean }): string;
};
export default Papa;
