@import io.flipbatch.report.audit.BoardPicture
@param String caption
@param BoardPicture picture
<figure>
<figcaption>${caption}</figcaption>
<svg class="board" width="${picture.width()}" height="${picture.height()}" viewBox="0 0 ${picture.width()} ${picture.height()}" role="img" aria-label="${caption}">
@for(BoardPicture.Cell cell : picture.cells())
<g class="${cell.isPale() ? "pale" : "deep"}" transform="translate(${cell.x()} ${cell.y()})"><rect x="1" y="1" width="24" height="24" rx="4" fill="${cell.fill()}"></rect><text class="${cell.label().length() > 1 ? "word" : null}" x="13" y="17">${cell.label()}</text>@if(cell.marks() > 0)<circle cx="13" cy="13" r="10"></circle>@endif@if(cell.marks() > 1)<circle class="times" cx="20" cy="6" r="5.5"></circle><text class="times" x="20" y="9">${cell.marks()}</text>@endif</g>
@endfor
</svg>
</figure>
