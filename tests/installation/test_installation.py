"""Installs cuhip as users do, into new environments outside the checkout, and runs it from there."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from lsprotocol import types
from pygls.protocol import default_converter
from pytest_lsp import ClientServerConfig, LanguageClient

from prerequisites import IS_DEMANDED, REPOSITORY

pytestmark = pytest.mark.skipif(not IS_DEMANDED, reason="downloads packages: set CUHIP_TEST_SHIPPING=1")


def built_wheel(folder):
    """By way of the source distribution, so that this is tested too."""
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, REPOSITORY], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{REPOSITORY.as_uri()}"


@pytest.fixture(scope="module", params=[built_wheel, git_url])
def environment(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    requirement = request.param(tmp_path_factory.mktemp("dist"))
    subprocess.run([location(folder, "scripts") / "pip", "install", requirement], cwd=folder, check=True)
    return folder


@pytest.fixture
def examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return shutil.copytree(REPOSITORY / "examples", tmp_path / "examples")


def location(environment, kind):
    return Path(sysconfig.get_path(kind, "venv", {"base": environment}))


def test_only_the_two_packages_are_installed_and_they_are_byte_compiled(environment):
    packages = location(environment, "purelib")
    record = next(packages.glob("cuhip-*.dist-info")) / "RECORD"
    files = [line.partition(",")[0] for line in record.read_text().splitlines()]
    modules = [file for file in files if file.endswith(".py")]
    assert {module.partition("/")[0] for module in modules} == {"cuhip_analysis", "cuhip_server"}
    assert sum(file.endswith(".pyc") for file in files) == len(modules)


def test_check_finds_the_fault_of_the_examples(environment, examples):
    command = [location(environment, "scripts") / "cuhip", "check", examples.name]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1, result.stderr
    assert "sunset.cu:12:33: error: `ease` is host-only" in result.stdout
    assert "1 error, 0 warnings" in result.stdout


async def test_serve_finds_the_fault_of_the_examples(environment, examples):
    command = [os.fspath(location(environment, "scripts") / "cuhip"), "serve"]
    config = ClientServerConfig(command, client_factory=lambda: LanguageClient(converter_factory=default_converter))
    client = await config.start()
    try:
        pulls = types.TextDocumentClientCapabilities(diagnostic=types.DiagnosticClientCapabilities())
        await client.initialize_session(types.InitializeParams(types.ClientCapabilities(text_document=pulls)))
        file = examples / "sunset" / "sunset.cu"
        item = types.TextDocumentItem(file.as_uri(), "cuda", 1, file.read_text())
        client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        question = types.DocumentDiagnosticParams(types.TextDocumentIdentifier(item.uri))
        report = await client.text_document_diagnostic_async(question)
    finally:
        await client.shutdown_session()
        await client.stop()
    assert [(each.range.start.line + 1, each.data["sides"]) for each in report.items] == [(12, ["device"])]
