// Puts the script, the style and the libraries' licences into index.html, and prints the page.
// Usage, in this folder: node assemble.cjs SCRIPT STYLE
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dependencies } from "./package.json";

function read(path: string): string {
    return readFileSync(path, "utf8");
}

function licences(): string {
    const notices = Object.entries(dependencies).map(
        ([name, version]) => `${name} ${version}\n\n${read(`node_modules/${name}/LICENSE`).trim()}`,
    );
    return notices.join("\n\n\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

const [script = "", style = ""] = process.argv.slice(2).map(read);
const parts: Partial<Record<string, string>> = {
    // The page's policy lets this one script run, and lets nothing be fetched.
    "script-hash": `sha256-${createHash("sha256").update(script).digest("base64")}`,
    script: `<script>${script}</script>`,
    style: `<style>${style}</style>`,
    licences: licences(),
};

const SLOT = /(?:<!-- )?@([a-z-]+)@(?: -->)?/g;
process.stdout.write(read("index.html").replace(SLOT, (slot, name: string) => parts[name] ?? slot));
