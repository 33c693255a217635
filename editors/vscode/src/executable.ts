/** Finds the `cuhip` executable. */

import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

const HOW_TO_INSTALL =
  'To install it, run "pipx install ." or "uv tool install --compile-bytecode ." in your clone of cuhip.';

/** The absolute path. Throws an error that says what to do if there is none. */
export function findExecutable(): string {
  const configured = vscode.workspace.getConfiguration("cuhip").get<string>("path");
  const found = candidates(configured || "cuhip")
    .flatMap((file) => (process.platform === "win32" ? [`${file}.exe`, file] : [file]))
    .find(isExecutable);
  if (found) {
    return found;
  }
  if (!configured) {
    throw new Error(`The cuhip server is not on PATH. ${HOW_TO_INSTALL} Or name it in the setting cuhip.path.`);
  }
  const condition = vscode.workspace.isTrusted ? "" : " outside this untrusted workspace";
  throw new Error(`The setting cuhip.path names no executable${condition}: ${configured}. ${HOW_TO_INSTALL}`);
}

function candidates(name: string): string[] {
  const file = name.replace(/^~(?=[/\\])/, () => os.homedir());
  if (path.isAbsolute(file)) {
    return [file];
  }
  const folders = path.basename(file) === file ? searchPath() : trustedFolders();
  return folders.map((folder) => path.join(folder, file));
}

/** pipx and uv install into `~/.local/bin`, which an editor started from the desktop often lacks on its PATH. */
function searchPath(): string[] {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return [...folders, path.join(os.homedir(), ".local", "bin")];
}

/** Even in the user's own settings, a relative path would let the workspace supply the program. */
function trustedFolders(): string[] {
  const folders = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders : undefined;
  return folders?.map((folder) => folder.uri.fsPath) ?? [];
}

function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
