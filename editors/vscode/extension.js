const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

const command = () => vscode.workspace.getConfiguration("tenfoot").get("path");

async function start() {
  const documentSelector = [{ scheme: "file", language: "yaml" }];
  client = new LanguageClient("tenfoot", "Tenfoot", { command: command(), args: ["lsp"] }, { documentSelector });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`Cannot run "${command()} lsp". Install Tenfoot, or set "tenfoot.path".`);
  }
}

async function stop() {
  if (client?.isRunning()) await client.stop();
}

async function restart() {
  await stop();
  await start();
}

// A file with no `format` is a part of the adventure in a folder above it.
function adventureOf(document) {
  if (/^format *:/m.test(document.getText())) return document.fileName;
  for (let folder = path.dirname(document.fileName); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (fs.existsSync(path.join(folder, "adventure.yaml"))) return folder;
  }
  return document.fileName;
}

function preview() {
  const document = vscode.window.activeTextEditor?.document;
  if (!document) return;
  const shellArgs = ["preview", adventureOf(document)];
  vscode.window.createTerminal({ name: "Tenfoot preview", shellPath: command(), shellArgs }).show(true);
}

function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("tenfoot.preview", preview),
    vscode.commands.registerCommand("tenfoot.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("tenfoot") && restart()),
  );
  return start();
}

module.exports = { activate, deactivate: stop };
