import { call } from "./host-api.js";

async function printWorksheet() {
  const sheet = new DOMParser().parseFromString(
    (
      await (
        await call("worksheet", Object.fromEntries(new URLSearchParams(location.search)))
      ).text()
    ).replace(/<style>[^<]*<\/style>/, ""),
    "text/html",
  );
  document.title = sheet.title;
  document.body.replaceChildren(...sheet.body.children);
  print();
}

printWorksheet().catch((fault) => (document.body.textContent = fault.message));
