/** The language server's process, and the requests that are cuhip's own. */

import * as os from "node:os";
import * as vscode from "vscode";
import { DidChangeConfigurationNotification, LanguageClient, State } from "vscode-languageclient/node";

import { SERVED_DOCUMENTS } from "./documents";
import { findExecutable } from "./executable";

export interface FileStatus {
  compiler: string;
  flagsSource: string;
  resolvedCalls: number;
  unresolvedCalls: number;
  missingIncludes: string[];
}

export class Server {
  readonly log = vscode.window.createOutputChannel("cuhip", { log: true });
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the server starts, stops or gets new settings. */
  readonly onDidChange = this.changed.event;
  private client: LanguageClient | undefined;
  private launchFailure: string | undefined;
  /** Launches run one after another, so that two servers never overlap. */
  private lastLaunch: Promise<void> | undefined;

  /** Why the server is down, if it should be up. */
  get problem(): string | undefined {
    const hasStopped = this.client?.state === State.Stopped;
    return this.launchFailure ?? (hasStopped ? "The cuhip server has stopped. Its log may say why." : undefined);
  }

  ensureStarted(): Promise<void> {
    return this.lastLaunch ?? this.restart();
  }

  restart(): Promise<void> {
    this.lastLaunch = Promise.resolve(this.lastLaunch).then(() => this.launch());
    return this.lastLaunch;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    if (client?.isRunning()) {
      await client.dispose().catch((error) => this.log.warn(`The server did not stop cleanly: ${error}`));
    }
  }

  async sendSettings(): Promise<void> {
    await this.lastLaunch;
    if (this.client?.isRunning()) {
      await this.client.sendNotification(DidChangeConfigurationNotification.type, { settings: settings() });
      this.changed.fire();
    }
  }

  /** Nothing for a file that the server leaves alone. */
  status(document: vscode.TextDocument): Promise<FileStatus | null> {
    return this.ask<FileStatus>("cuhip/status", document);
  }

  async doctor(document: vscode.TextDocument): Promise<string | undefined> {
    return (await this.ask<{ text: string }>("cuhip/doctor", document))?.text;
  }

  private async ask<Answer>(method: string, document: vscode.TextDocument): Promise<Answer | null> {
    await this.lastLaunch;
    if (!this.client?.isRunning()) {
      return null;
    }
    return this.client.sendRequest(method, { uri: this.client.code2ProtocolConverter.asUri(document.uri) });
  }

  private async launch(): Promise<void> {
    await this.stop();
    this.launchFailure = undefined;
    try {
      this.client = this.createClient(findExecutable());
      await this.client.start();
    } catch (error) {
      this.launchFailure = error instanceof Error ? error.message : String(error);
      this.log.error(this.launchFailure);
    }
    this.changed.fire();
  }

  private createClient(command: string): LanguageClient {
    this.log.info(`Starting ${command}`);
    const client = new LanguageClient(
      "cuhip",
      // Not the workspace folder: the shims of pyenv and its like choose a program by files in the current one.
      { command, args: ["serve"], options: { cwd: os.homedir() } },
      { documentSelector: SERVED_DOCUMENTS, outputChannel: this.log, initializationOptions: settings },
    );
    client.onDidChangeState(() => this.changed.fire());
    return client;
  }
}

function settings(): object {
  return { cuhip: vscode.workspace.getConfiguration().get("cuhip") };
}
