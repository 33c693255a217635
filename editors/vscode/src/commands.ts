/** The commands of the palette, and the one behind code lenses. */

import * as vscode from "vscode";
import type * as lsp from "vscode-languageclient";

import { isServed } from "./documents";
import type { Server } from "./server";

export function registerCommands(server: Server, restart: () => Promise<void>): vscode.Disposable {
  const report = new DoctorReport(server);
  return vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(DoctorReport.URI.scheme, report),
    vscode.commands.registerCommand("cuhip.doctor", () => report.show()),
    vscode.commands.registerCommand("cuhip.restart", restart),
    vscode.commands.registerCommand("cuhip.showLog", () => server.log.show()),
    vscode.commands.registerCommand("cuhip.showLocations", showLocations),
  );
}

class DoctorReport implements vscode.TextDocumentContentProvider {
  static readonly URI = vscode.Uri.from({ scheme: "cuhip-doctor", path: "cuhip doctor" });
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private text = "";

  constructor(private readonly server: Server) {}

  provideTextDocumentContent(): string {
    return this.text;
  }

  async show(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !isServed(document)) {
      void vscode.window.showInformationMessage("Open a CUDA or HIP file first: the report is about the active file.");
      return;
    }
    this.text = (await this.server.doctor(document)) ?? this.server.problem ?? "The cuhip server is starting.";
    this.changed.fire(DoctorReport.URI);
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    await vscode.window.showTextDocument(DoctorReport.URI, beside);
  }
}

function showLocations(uri: string, position: lsp.Position, locations: lsp.Location[]): Thenable<unknown> {
  return vscode.commands.executeCommand(
    "editor.action.showReferences",
    vscode.Uri.parse(uri),
    toPosition(position),
    locations.map(toLocation),
  );
}

function toPosition({ line, character }: lsp.Position): vscode.Position {
  return new vscode.Position(line, character);
}

function toLocation({ uri, range }: lsp.Location): vscode.Location {
  return new vscode.Location(vscode.Uri.parse(uri), new vscode.Range(toPosition(range.start), toPosition(range.end)));
}
