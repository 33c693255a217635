/** The status bar item, which says how the active file is checked. */

import * as path from "node:path";
import * as vscode from "vscode";

import { isGpuDocument, isServed } from "./documents";
import type { FileStatus, Server } from "./server";

const PAUSE_MS = 200;

export class StatusItem implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem("cuhip.status", vscode.StatusBarAlignment.Right, 101);
  private readonly listeners: vscode.Disposable[];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly server: Server) {
    this.item.name = "cuhip";
    const schedule = () => this.schedule();
    this.listeners = [
      server.onDidChange(schedule),
      vscode.window.onDidChangeActiveTextEditor(schedule),
      vscode.workspace.onDidChangeTextDocument(({ document }) => isServed(document) && schedule()),
      vscode.languages.onDidChangeDiagnostics(schedule),
    ];
  }

  dispose(): void {
    clearTimeout(this.timer);
    vscode.Disposable.from(this.item, ...this.listeners).dispose();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh().catch((error) => this.server.log.debug(String(error))), PAUSE_MS);
  }

  private async refresh(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    const status = document && isServed(document) ? await this.server.status(document) : null;
    if (document !== vscode.window.activeTextEditor?.document) {
      return;
    }
    const problem = this.server.problem;
    if (status) {
      this.show(summary(status), details(status), "cuhip.doctor");
    } else if (!document || !isGpuDocument(document)) {
      this.item.hide();
    } else if (problem) {
      this.show("$(error) cuhip: not running", `${problem}\nClick to try again.`, "cuhip.restart");
    } else {
      this.show("cuhip: not checked", "Click to see why.", "cuhip.doctor");
    }
  }

  private show(text: string, tooltip: string, command: string): void {
    Object.assign(this.item, { text, tooltip, command });
    this.item.show();
  }
}

function summary(status: FileStatus): string {
  const calls = status.resolvedCalls + status.unresolvedCalls;
  const percent = calls ? Math.floor((100 * status.resolvedCalls) / calls) : 100;
  const sources = status.flagsSource.split(" + ").map((source) => path.basename(source));
  const icon = status.missingIncludes.length ? "$(warning) " : "";
  return `${icon}cuhip: ${status.compiler} · ${sources.join(" + ")} · ${percent}% checked`;
}

function details(status: FileStatus): string {
  return [
    `Compiler: ${status.compiler}`,
    `Flags: ${status.flagsSource}`,
    `Calls checked: ${status.resolvedCalls} of ${status.resolvedCalls + status.unresolvedCalls}`,
    ...status.missingIncludes.map((name) => `Not found: ${name}`),
    "Click for the full report.",
  ].join("\n");
}
