// Large files, for the tests and the benchmark.

/** Goes through all boards, and then again. */
export function boardAt(index: number): string {
    const digits = (index % 3 ** 9).toString(3).padStart(9, "0");
    return digits.replace(/./g, (digit) => ".XO"[+digit] ?? "");
}

export function classList(rows: number): string {
    const row = (_: unknown, i: number): string => `Pupil ${i + 1},7b,${boardAt(i)}\n`;
    return `name,class,board\n${Array.from({ length: rows }, row).join("")}`;
}
