@import io.flipbatch.report.run.Chart
@param Chart chart
<figure>
<figcaption>${chart.title()}@if(chart.hasReferences()) <span class="key">━ random instances</span>@endif</figcaption>
<svg class="chart" viewBox="0 0 ${Chart.WIDTH} ${Chart.HEIGHT}" role="img" aria-label="${chart.title()}">
@for(Chart.Tick tick : chart.yTicks())
<path class="grid" d="M${Chart.LEFT} ${tick.at()}H${Chart.RIGHT}"></path>
<text x="${Chart.LEFT - 5}" y="${tick.at()}" dy="3.5" text-anchor="end">${tick.label()}</text>
@endfor
@for(Chart.Tick tick : chart.xTicks())
<path class="grid" d="M${tick.at()} ${Chart.BOTTOM}v4"></path>
<text x="${tick.at()}" y="${Chart.BOTTOM + 15}" text-anchor="middle">${tick.label()}</text>
@endfor
<text x="${(Chart.LEFT + Chart.RIGHT) / 2}" y="${Chart.HEIGHT - 8}" text-anchor="middle">${chart.xLabel()}</text>
<text transform="translate(10 ${(Chart.TOP + Chart.BOTTOM) / 2}) rotate(-90)" text-anchor="middle">${chart.yLabel()}</text>
@if(chart.style() == Chart.Style.LINE)
<polyline class="trend" points="${chart.line()}"></polyline>
@endif
@for(int i = 0; i < chart.points().size(); i++)
!{Chart.Point point = chart.points().get(i);}
@if(chart.style() == Chart.Style.LINE)
<circle class="data" cx="${chart.x(i)}" cy="${chart.y(point.value())}" r="3"><title>${point.note()}</title></circle>
@else
<path class="data" d="${chart.bar(i)}"><title>${point.note()}</title></path>
@endif
@endfor
@if(chart.hasReferences())
<path class="reference" d="${chart.references()}"></path>
@endif
</svg>
</figure>
