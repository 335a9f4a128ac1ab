@import io.flipbatch.report.run.RateComparison
@import io.flipbatch.text.Phrases
@param java.util.List<RateComparison> comparisons
<section class="card">
<table class="stacks">
<thead><tr><th>Puzzle</th><th class="n">New records</th><th class="n">Rejected</th><th class="n">Unsolvable</th><th class="n">Usual</th><th class="n">Change</th><th class="n">Compared with</th></tr></thead>
<tbody>
@for(RateComparison row : comparisons)
<tr class="${row.isJump() ? "jump" : null}">
<td class="text">${row.puzzle()}</td>
<td class="n" data-label="New records">${Phrases.number(row.now().records())}</td>
<td class="n" data-label="Rejected">${Phrases.number(row.now().rejected())}</td>
<td class="n" data-label="Unsolvable">${Phrases.percent(row.now().unsolvableRate())}</td>
@if(row.isPossible())
<td class="n" data-label="Usual">${Phrases.percent(row.usual().unsolvableRate())}</td>
<td class="n" data-label="Change">${row.change()}</td>
<td class="n" data-label="Compared with">${row.basis()}</td>
@else
<td class="n soft" colspan="3">nothing to compare</td>
@endif
</tr>
@endfor
</tbody>
</table>
</section>
