import * as as from "assemblyscript";

/** TypeScript allows no decorator on a function, so AssemblyScript's `@inline` is written last in its doc comment. */
export const inlining = {
  afterParse(parser) {
    for (const { statements, text } of parser.sources.filter(({ isLibrary }) => !isLibrary)) {
      for (const node of statements.filter(({ kind }) => kind === as.NodeKind.FunctionDeclaration)) {
        if (!/@inline\s*\*\/\s*$/.test(text.slice(Math.max(0, node.range.start - 30), node.range.start))) continue;
        node.decorators = [
          as.Node.createDecorator(as.Node.createIdentifierExpression("inline", node.range), null, node.range),
        ];
      }
    }
  },
};
