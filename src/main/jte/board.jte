@import io.flipbatch.report.Picture
@param String caption
@param Picture picture
<figure>
<figcaption>${caption}</figcaption>
<svg class="board" width="${picture.width()}" height="${picture.height()}" viewBox="0 0 ${picture.width()} ${picture.height()}" role="img" aria-label="${caption}">
@for(Picture.Cell cell : picture.cells())
<g class="${cell.colour()}" transform="translate(${cell.x()} ${cell.y()})"><rect x="1" y="1" width="24" height="24" rx="4"></rect><text x="13" y="17">${cell.symbol()}</text>@for(int ring = 0; ring < cell.marks(); ring++)<circle cx="13" cy="13" r="${11 - 4 * ring}"></circle>@endfor</g>
@endfor
</svg>
</figure>
