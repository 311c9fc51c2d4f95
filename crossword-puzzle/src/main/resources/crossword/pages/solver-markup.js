/** The board, the answer box and the questions. `Solver` brings them to life. */
export const SOLVER_MARKUP = `
  <div class="stage">
    <div id="scroller" class="scroller" tabindex="0" role="img" data-label="theGrid">
      <div id="grid" class="grid"></div>
    </div>
    <form id="move">
      <div class="asking">
        <button id="previous" type="button" tabindex="-1" data-label="previous">‹</button>
        <label id="question" for="answer"></label>
        <button id="next" type="button" tabindex="-1" data-label="next">›</button>
      </div>
      <div class="answering">
        <input id="answer" maxlength="200" autocomplete="off" autocorrect="off"
          autocapitalize="none" spellcheck="false" enterkeyhint="send" aria-describedby="help" />
        <button id="guess" class="primary" data-word="guess"></button>
        <button id="hint" type="button" data-word="hint"></button>
      </div>
      <div id="keys" role="group" data-label="accentKeys"></div>
      <p id="verdict" role="status"></p>
    </form>
    <p id="spoken" class="spoken" aria-live="polite"></p>
  </div>
  <div class="questions">
    <div><h3 data-word="across"></h3><ul id="across"></ul></div>
    <div><h3 data-word="down"></h3><ul id="down"></ul></div>
    <p class="quiet"><span id="help" data-word="keyboardHelp"></span> <bdi id="about"></bdi></p>
  </div>`;
