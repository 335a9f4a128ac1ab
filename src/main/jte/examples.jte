@import io.flipbatch.batch.stats.Example
@import io.flipbatch.batch.stats.Examples
@import io.flipbatch.text.Visible
@import io.flipbatch.text.Words
@param String title
@param Examples examples
<section class="card">
<h3>${title} <span class="soft">· ${Words.count(examples.count(), "record")}</span></h3>
<ul>
@for(Example example : examples.first())
<li><span class="soft">${Visible.text(example.input())}, line ${Words.number(example.line())}@if(!example.id().isEmpty()), id <code>${Visible.text(example.id())}</code>@endif:</span> ${example.detail()}</li>
@endfor
@if(examples.count() > examples.first().size())
<li class="soft">and ${Words.number(examples.count() - examples.first().size())} more</li>
@endif
</ul>
</section>
