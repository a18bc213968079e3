// What the explorer takes from npm. `make graphiql` bundles it into static/explorer/vendor/.

export { useEditorContext } from "@graphiql/react";
export { GraphiQL } from "graphiql";
export { getOperationAST, parse } from "graphql";
export { createClient } from "graphql-ws";
export { createElement, useEffect } from "react";
export { flushSync } from "react-dom";
export { createRoot } from "react-dom/client";
