@import io.flipbatch.report.run.RunPage
@import io.flipbatch.text.SafeText
@import io.flipbatch.text.Phrases
@param String title
@param java.util.List<String> names
@param String why
@if(!names.isEmpty())
<h2>${title}</h2>
<section class="card">
<p class="soft">${why}</p>
<ul>
@for(String name : names.subList(0, Math.min(names.size(), RunPage.OPEN_INPUTS)))
<li>${SafeText.text(name)}</li>
@endfor
@if(names.size() > RunPage.OPEN_INPUTS)
<li class="soft">and ${Phrases.number(names.size() - RunPage.OPEN_INPUTS)} more, in <a href="./summary.json">summary.json</a></li>
@endif
</ul>
</section>
@endif
