export { barSheet } from "./barSheet.jsx";
export { chartSheet } from "./chartSheet.jsx";
export { saveSheet } from "./imageFile.js";
export { treeSheet } from "./treeSheet.jsx";
