/** Which documents go to the server. */

import * as vscode from "vscode";

/** Matched by name as well, since other extensions and `files.associations` give these files any language. */
const GPU_DOCUMENTS = [
  { scheme: "file", pattern: "**/*.{cu,cuh,hip,hiph}" },
  ...["file", "untitled"].flatMap((scheme) => ["cuda-cpp", "hip"].map((language) => ({ scheme, language }))),
];

/** Only the server can tell whether a C++ file or a header holds GPU code. It leaves the others alone. */
export const SERVED_DOCUMENTS = [
  ...GPU_DOCUMENTS,
  { scheme: "file", language: "cpp" },
  { scheme: "file", pattern: "**/*.{h,hh,hpp,hxx,inl,inc,ipp,tpp,tcc}" },
];

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SERVED_DOCUMENTS, document) > 0;
}

export function isGpuDocument(document: vscode.TextDocument): boolean {
  return vscode.languages.match(GPU_DOCUMENTS, document) > 0;
}
