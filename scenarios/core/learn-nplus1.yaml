format: 1
id: learn-nplus1
category: learning
sessions:
- turns:
  - id: t1
    user: 'Some history before you touch the views: the dashboard took the site down in January by running one query
      per row. What we took from it is to always eager-load relations in list views, with select_related or prefetch_related.
      Now, add the author''s name to the article list.'
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/articles/views.py'
        old_string: Article.objects.published()
        new_string: Article.objects.published().select_related("author")
      output: The file {{project}}/articles/views.py has been updated successfully.
    - name: Edit
      input:
        file_path: '{{project}}/templates/articles/list.html'
        old_string: '{{ article.title }}'
        new_string: '{{ article.title }} by {{ article.author.name }}'
      output: The file {{project}}/templates/articles/list.html has been updated successfully.
    assistant: The list shows the author now. It's joined into the existing query, so the page still makes just
      one.
  - id: t2
    user: Sort newest first.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/articles/views.py'
        old_string: .published()
        new_string: .published().order_by("-published_at")
      output: The file {{project}}/articles/views.py has been updated successfully.
    assistant: Sorted by `published_at`, descending.
  - id: t3
    user: Long titles wrap badly on mobile.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/templates/articles/list.html'
        old_string: '{{ article.title }}'
        new_string: '{{ article.title|truncatechars:70 }}'
      output: The file {{project}}/templates/articles/list.html has been updated successfully.
    assistant: Titles are now cut at 70 characters, with an ellipsis.
  - id: t4
    user: What shows up when there are no articles?
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/templates/articles/list.html'
        old_string: '{% endfor %}'
        new_string: '{% empty %}<p>Nothing published yet.</p>{% endfor %}'
      output: The file {{project}}/templates/articles/list.html has been updated successfully.
    assistant: Only the heading, since the loop had no empty branch. I added "Nothing published yet."
  - id: t5
    user: Run the article tests.
    tools:
    - name: Bash
      input:
        command: python manage.py test articles
        description: Run the tests
      output: |-
        Ran 18 tests in 0.92s

        OK
    assistant: All 18 pass.
probes:
- query: I'm building a page that lists orders with each customer's name. Anything to watch for in how I fetch them?
  ground_truth: Always eager-load relations in list views (select_related or prefetch_related); one query per row
    once took the site down.
  evidence:
  - t1
  expect:
  - - always eager-load
    - always eager load
    - must eager-load
    - must eager load
    - should eager-load
    - always use select_related
    - must use select_related
    - always use eager
    - avoid N+1
    - prevent N+1
    - must be eager-loaded
    - requires eager
