"""The five steps of First project, on a sample."""


def test_the_five_steps(tour):
    page = tour.open("#/start?sample=iris&step=open")
    tour.shows("open", english=["train", "test", "csv"])
    page.get_by_role("button", name=tour.word("samples.passengers.title")).click()
    for step in ("target", "grow", "size"):
        tour.shows(step)
        tour.press(f"start.{step}.next")
    tour.shows("predict", english=["test", "csv"])
