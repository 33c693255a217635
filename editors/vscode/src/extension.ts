/** Starts the server with the first document that it serves, and keeps it in step with the settings. */

import * as vscode from "vscode";

import { registerCommands } from "./commands";
import { isGpuDocument, isServed } from "./documents";
import { Server } from "./server";
import { StatusItem } from "./status";

let server: Server;
let hasReportedProblem = false;

export function activate(context: vscode.ExtensionContext): void {
  server = new Server();
  context.subscriptions.push(
    new StatusItem(server),
    registerCommands(server, restart),
    vscode.workspace.onDidOpenTextDocument(serve),
    vscode.workspace.onDidChangeConfiguration(applySettings),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
  );
  vscode.workspace.textDocuments.forEach(serve);
}

export function deactivate(): Promise<void> {
  return server.stop();
}

async function serve(document: vscode.TextDocument): Promise<void> {
  if (isServed(document)) {
    await server.ensureStarted();
    // Someone who opens plain C++ has not asked for cuhip.
    if (isGpuDocument(document) && !hasReportedProblem) {
      void reportProblem();
    }
  }
}

async function restart(): Promise<void> {
  await server.restart();
  void reportProblem();
}

async function applySettings(change: vscode.ConfigurationChangeEvent): Promise<void> {
  if (change.affectsConfiguration("cuhip.path")) {
    await restart();
  } else if (change.affectsConfiguration("cuhip")) {
    await server.sendSettings();
  }
}

async function reportProblem(): Promise<void> {
  if (!server.problem) {
    return;
  }
  hasReportedProblem = true;
  // A notification turns [label](target) into a link, and the problem may quote a setting.
  const message = server.problem.replaceAll("](", "] (");
  const choice = await vscode.window.showErrorMessage(message, "Try Again", "Open Setting");
  if (choice === "Try Again") {
    await restart();
  } else if (choice === "Open Setting") {
    await vscode.commands.executeCommand("workbench.action.openSettings", "cuhip.path");
  }
}
