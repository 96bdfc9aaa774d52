const words = (text: string): string[] => text.split(/\s+/);

// The part of ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES (types: common/constants) that text and cards can use.
// Leaving out frames, media and core's own elements only makes the practice table stricter.
export const ALLOWED_TAGS = words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p
  blockquote summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup
  strong em b i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select
  option button fieldset legend meter progress textarea output figure figcaption caption img`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang translate"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: ["open"],
  img: words("height src width alt"),
  input: words("checked disabled name value placeholder type max min readonly step required"),
  label: ["for"],
  li: ["value"],
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  option: words("disabled selected label value"),
  progress: words("max value"),
  td: words("colspan headers rowspan"),
  th: words("abbr colspan headers rowspan scope"),
  time: ["datetime"],
};
