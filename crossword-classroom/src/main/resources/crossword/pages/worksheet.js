import { call } from "./host-api.js";

try {
  const sheet = new DOMParser().parseFromString(
    (await (await call("worksheet")).text()).replace(/<style>[^<]*<\/style>/, ""),
    "text/html",
  );
  document.title = sheet.title;
  document.body.replaceChildren(...sheet.body.children);
  print();
} catch (fault) {
  document.body.textContent = /** @type {Error} */ (fault).message;
}
