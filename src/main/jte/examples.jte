@import io.flipbatch.batch.stats.ExampleRecord
@import io.flipbatch.batch.stats.ExampleRecords
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param String title
@param ExampleRecords examples
<section class="card">
<h3>${title} <span class="soft">· ${Phrases.count(examples.count(), "record")}</span></h3>
<ul>
@for(ExampleRecord example : examples.first())
<li><span class="soft">${SafeText.text(example.input())}, line ${Phrases.number(example.line())}@if(!example.id().isEmpty()), id <code>${SafeText.text(example.id())}</code>@endif:</span> ${example.detail()}</li>
@endfor
@if(examples.count() > examples.first().size())
<li class="soft">and ${Phrases.number(examples.count() - examples.first().size())} more</li>
@endif
</ul>
</section>
