// esbuild imports these files as text. It finds referee.hex in the build folder.
declare module "*.h" {
    const text: string;
    export default text;
}

declare module "referee.hex" {
    const text: string;
    export default text;
}
