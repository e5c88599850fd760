// A build step: prints each file of docs/lessons, and the manual's breadboard guide, as a <template>.
//
// The sources are plain Markdown, with four habits that also read well as they stand:
// - a `boards` block holds boards side by side, three spaces or more apart, with captions;
// - a `tree` block holds such rows with drawn lines between them;
// - `X.. .O. ..X` in a line is a small board;
// - four underscores are a short blank to write in, and more are a long one.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked, type RendererObject } from "marked";

const FOLDER = "docs/lessons";
const GUIDE_LINK = "../hardware.md#one-breadboard";
const GUIDE_SECTIONS = ["One breadboard", "Pins", "From symptom to cause"];

const SPACED_ROW = /^\S \S \S$/;
const BRANCHES = /^ *┌.*\n/m;
const INLINE_BOARD = /^[XO.]{3} [XO.]{3} [XO.]{3}$/;

interface Figure {
    cells: string;
    html: string;
}

/** A lesson's address is its number, and the index has none. */
function sheetName(file: string): string {
    return basename(file, ".md").replace(/^README$|(?<=^\d)-(?!worksheet).*/, "");
}

/** Nine characters. A board with marks on it is a link to the large board. */
function drawBoard(cells: string): string {
    const squares = [...cells]
        .map((cell) => `<i data-mark="${cell.replace(".", "")}"></i>`)
        .join("");
    const spoken = [...cells].map((cell) => (cell === "." ? "empty" : cell)).join(" ");
    const rest = `class="grid" aria-label="${spoken}" data-cells="${cells}">${squares}`;
    return /[XO]/.test(cells)
        ? `<a href="#board=${cells.replaceAll(".", "-")}" ${rest}</a>`
        : `<span role="img" ${rest}</span>`;
}

function drawFigure(lines: string[]): Figure {
    const top = lines.findIndex((line) => SPACED_ROW.test(line));
    const rows = lines.slice(top, top + 3).filter((line) => SPACED_ROW.test(line));
    if (rows.length < 3) throw new Error(`No board of three rows in: ${lines.join(" / ")}`);
    const caption = `<figcaption>${lines.slice(0, top).join(" ")}</figcaption>`;
    const below = lines.slice(top + 3).map((line) => `<p>${line}</p>`);
    const cells = rows.join("").replaceAll(" ", "");
    return { cells, html: `<figure>${caption}${drawBoard(cells)}${below.join("")}</figure>` };
}

function figuresIn(row: string): Figure[] {
    const lines = row
        .trim()
        .split(/\n */)
        .map((line) => line.split(/ {3,}/));
    return (lines[0] ?? []).map((_, i) => drawFigure(lines.map((line) => line[i] ?? "")));
}

function drawBoards(block: string): string {
    const figures = figuresIn(block).map(({ html }) => html);
    return `<div class="boards">${figures.join("")}</div>`;
}

function leadsTo(parent: Figure, child: Figure): boolean {
    return [...parent.cells].every((cell, i) => cell === "." || cell === child.cells[i]);
}

/** Each board goes under the one that it comes from, wherever the text has put it. */
function drawTree([row = [], next = [], ...rest]: Figure[][]): string {
    const branches = row.map((parent) => {
        const children = next.filter((child) => leadsTo(parent, child));
        return `<li>${parent.html}${drawTree([children, ...rest])}</li>`;
    });
    return branches.length ? `<ul class="tree">${branches.join("")}</ul>` : "";
}

/** The page can open its own sheets and its set-up, and nothing else of the manual. */
function address(href: string): string | undefined {
    if (href === GUIDE_LINK) return "#lessons=breadboard";
    if (href === "setup.md") return "#setup";
    return /^[\w-]+\.md$/.test(href) && files.includes(href)
        ? `#lessons=${sheetName(href)}`
        : undefined;
}

const renderer: RendererObject = {
    code({ lang, text }) {
        if (lang === "tree") return drawTree(text.split(BRANCHES).map(figuresIn));
        return lang === "boards" && drawBoards(text);
    },
    codespan: ({ text }) => INLINE_BOARD.test(text) && drawBoard(text.replaceAll(" ", "")),
    image: ({ href, text }) => `<img data-picture="${basename(href, ".svg")}" alt="${text}">`,
    link({ href, tokens }) {
        const [to, text] = [address(href), this.parser.parseInline(tokens)];
        return to ? `<a href="${to}">${text}</a>` : text;
    },
};

function template(name: string, markdown: string): string {
    const html = new Marked({ renderer })
        .parse(markdown, { async: false })
        .replace(/_{5,}/g, '<span class="blank long"></span>')
        .replace(/_{4}/g, '<span class="blank"></span>')
        .replace(/<table>.*?<\/table>/gs, '<div class="scroll" tabindex="0">$&</div>')
        .replaceAll("<pre>", '<pre tabindex="0">');
    return `<template data-sheet="${name}">${html}</template>\n`;
}

/** The first section's heading becomes the title. */
function guide(): string {
    const sections = readFileSync("docs/hardware.md", "utf8").split(/^(?=## )/m);
    const wanted = GUIDE_SECTIONS.map((heading) => {
        const section = sections.find((text) => text.startsWith(`## ${heading}\n`));
        if (!section) throw new Error(`docs/hardware.md has no section "${heading}".`);
        return section;
    });
    return wanted.map((text, i) => (i ? text : text.replace(/^#(#+ )/gm, "$1"))).join("");
}

const files = readdirSync(FOLDER)
    .filter((file) => file.endsWith(".md"))
    .sort();
for (const file of files)
    process.stdout.write(template(sheetName(file), readFileSync(`${FOLDER}/${file}`, "utf8")));
process.stdout.write(template("breadboard", guide()));
