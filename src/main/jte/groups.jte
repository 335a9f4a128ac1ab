@import io.flipbatch.report.run.GroupTables
@import io.flipbatch.text.Phrases
@param GroupTables groups
@param String scope
<h2 class="text">By ${groups.column()}${scope}</h2>
@if(!groups.bars().isEmpty())
<figure class="card">
<figcaption class="text">${groups.chartTitle()}</figcaption>
<div class="bars">
@for(GroupTables.Bar bar : groups.bars())
<span class="text">${bar.label()}</span>
<svg aria-hidden="true"><rect class="data" width="${Phrases.decimal(100 * bar.share(), 1)}%" height="100%"></rect></svg>
<span class="n">${bar.figure()}</span>
@endfor
</div>
</figure>
@endif
@template.figures(tables = groups.tables())
@if(!groups.omitted().isEmpty())
<p class="soft">${groups.omitted()}</p>
@endif
