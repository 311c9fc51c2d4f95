// Maven unpacks the library itself beside the pages.
declare const htm: {
  bind(h: unknown): (markup: TemplateStringsArray, ...values: unknown[]) => unknown;
};
export default htm;
