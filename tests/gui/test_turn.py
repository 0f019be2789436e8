"""The Turn page, and the number of clicks and keystrokes that a week takes."""

import csv
import io
import re

from gui.driver import WindowTest, main, wait_until

MAX_CLICKS = MAX_KEYSTROKES = 40

THREAD = """\
== Wessex ==
[b]Orders:[/b] Alfred takes his army to wiltshire
2) The Kentish fyrd marches on Winchester, by way of Surrey.
Pay Dyfed 2,000s

== Danes ==
"One day I shall march to Winchester," Guthrum laughed.
Hire 2 Huskarls for the Host of the Boroughs
Host of the Boroughs -> Leicestershire

== Mercia ==
March to Gwynedd

== Gwynedd ==
- muster 100 men in Gwynedd

== Jorvik ==
march Riders of Jorvik to Derbyshre

== Alba ==
Declare war on Northumbria

== Northumbria ==
Ally with Strathclyde

== Strathclyde ==
Ally with Northumbria

== The Isles ==
Pay Danes 500

== Dyfed ==
Pay Glywysing 100

== Glywysing ==
Great Heathen Army: march to Essex

== Powys ==
If Mercia attacks, pay Gwynedd 1000
"""
CORRECTED_POST = """\
== Mercia ==
Sorry, that was the wrong plan.
Declare war on Powys
March to Powys and besiege Mathrafal
"""


class InputCounter:
    """Counts the input that `app` receives. Each wheel step counts as a click."""

    def __init__(self, app):
        self.click_count = self.keystroke_count = 0
        self.run_xdotool = app.run_xdotool
        app.run_xdotool = self.count_and_run

    def count_and_run(self, *arguments):
        if "click" in arguments:
            self.click_count += arguments[arguments.index("--repeat") + 1]
        elif arguments[0] == "key":
            self.keystroke_count += sum(len(key.split("+")) for key in arguments[1:])
        elif arguments[0] == "type":
            self.keystroke_count += len(arguments[-1])
        self.run_xdotool(*arguments)


class TurnTest(WindowTest):
    def open_turn_page(self, **options):
        self.campaign = self.create_sample()
        app = self.launch_app(self.campaign, **options)
        app.click_widget("Turn")
        app.find_widget("Orders of Wessex")
        return app

    def read_turn(self, verb):
        return list(csv.DictReader(io.StringIO(self.run_cli("turn", self.campaign, verb))))

    def wait_for_order(self, **expected):
        wait_until(lambda: [row for row in self.read_turn("list") if expected.items() <= row.items()],
                   lambda: f"{expected} in {self.read_turn('list')}")

    def wait_for_next_step(self, app, name):
        wait_until(lambda: app.find_widget(name, "button").description == "Next step", f"the step {name}")

    def take_step(self, app, name):
        self.wait_for_next_step(app, name)
        app.click_widget(name, "button")

    def confirm_dialog(self, app, title, button):
        app.find_widget(title, "window").click_widget(button, "button")
        app.wait_until_hidden(title, "window")

    def click_row_button(self, app, name, words):
        wait_until(lambda: [button for button in app.find_widgets(name, "button")
                            if words in button.description], f"{name} of {words!r}")[0].click_widget()


class Week(TurnTest):
    def fight_and_amend_battle(self, app):
        self.take_step(app, "Fight the Next Battle")
        app.click_widget("Roll", "button")
        app.find_widget(re.compile("^To [A-Z]"))
        app.click_widget("Apply", "button")
        app.click_widget("Amend")
        app.click_widget("Attacker: Add modifier")
        app.type_text("High ground")
        app.click_widget("Show Result")
        app.click_widget("Apply", "button")
        app.find_widget(re.compile(", shown in the (chronicle|report)$"), "text box").click_widget()
        app.type_text("The hill")
        app.press_keys("Return")
        app.find_widget("Applied as an amendment: The hill")
        app.press_keys("Escape")
        wait_until(lambda: len(app.list_windows()) == 1, "the battle to close")

    def advance_date(self, app):
        app.click_widget("Advance the Date", "button")
        self.confirm_dialog(app, "Advance Time", "Advance")

    def copy_dispatches(self, app, count):
        dispatches = []
        for _ in range(count):
            app.set_clipboard("")
            app.click_widget("Copy Next Dispatch", "button")
            dispatches.append(wait_until(app.get_clipboard, "a dispatch"))
        app.find_widget("Every dispatch is sent")
        return dispatches

    def test_week_of_twelve_posts(self):
        self.campaign = self.create_sample()
        app = self.launch_app(self.campaign)
        counter = InputCounter(app)

        app.click_widget("Turn")
        for text, progress in (THREAD, "12 of 12 posted"), (CORRECTED_POST, re.compile("wrong plan")):
            app.set_clipboard(text)
            app.click_widget("Paste Posts", "button")
            app.find_widget(progress)
        self.take_step(app, "Settle Doubtful Orders")
        app.click_widget(re.compile("Riders of Jorvik to Derbyshire$"), "button")
        self.take_step(app, "Apply Orders")
        self.confirm_dialog(app, "Apply the Orders", "Apply")
        self.assertEqual({row["outcome"] for row in self.read_turn("list") if row["status"] == "ok"},
                         {"applied"})
        self.wait_for_next_step(app, "Advance the Date")
        self.advance_date(app)
        self.fight_and_amend_battle(app)
        self.advance_date(app)
        self.take_step(app, "Close Turn")
        app.find_widget("Turn 2")
        paste_count, copy_count = 2, 13
        dispatches = self.copy_dispatches(app, copy_count)

        click_count = counter.click_count - paste_count - copy_count
        print(f"A week of twelve posts: {click_count} clicks and {counter.keystroke_count} keystrokes, "
              f"besides {paste_count} pastes and {copy_count} copies")
        self.assertLessEqual(click_count, MAX_CLICKS)
        self.assertLessEqual(counter.keystroke_count, MAX_KEYSTROKES)
        self.assertEqual(len(set(dispatches)), copy_count)
        self.assertEqual(sum("Riders of Jorvik to Derbyshire" in dispatch for dispatch in dispatches), 1)
        self.assertEqual([row["status"] for row in self.read_rows(self.campaign, "battles")],
                         ["amended", "applied"])
        self.assertIn("Mathrafal", [row["settlement"] for row in self.read_rows(self.campaign, "sieges")])
        self.run_cli("check", self.campaign)


class Page(TurnTest):
    def test_settle_edit_tick_and_undo(self):
        app = self.open_turn_page()
        self.assertEqual(app.list_unnamed_controls(), [])
        self.take_step(app, "Settle Doubtful Orders")
        app.press_keys("space")
        self.wait_for_next_step(app, "Apply Orders")

        self.click_row_button(app, "Edit Order", "Host of the Boroughs")
        app.fill_field("Travel days", "3")
        self.confirm_dialog(app, "March", "Save")
        self.assertEqual(self.read_rows(self.campaign, "marches"), [])
        self.click_row_button(app, "Edit Order", "Guthrum drinks")
        app.fill_field("Order", "pay Jorvik 25", enter=True)
        self.wait_for_order(realm="Danes", line="1", status="ok")
        self.click_row_button(app, "Tick Off", "Anarawd")
        self.wait_for_order(realm="Gwynedd", outcome="dismissed")

        self.take_step(app, "Apply Orders")
        self.confirm_dialog(app, "Apply the Orders", "Apply")
        days = {row["army"]: row["days"] for row in self.read_rows(self.campaign, "marches")}
        self.assertEqual(set(days), {"Host of the Boroughs", "Fyrd of Kent", "Army of Wessex"})
        self.assertEqual(days["Host of the Boroughs"], "3")
        app.press_keys("ctrl+z")
        self.wait_for_next_step(app, "Apply Orders")
        self.assertEqual(self.read_rows(self.campaign, "marches"), [])

    def test_paste(self):
        app = self.open_turn_page()
        app.set_clipboard("march Army of Mercia to Cheshire")
        app.press_keys("ctrl+v")
        self.confirm_dialog(app, "Post", "Read")
        self.wait_for_order(realm="Mercia", status="ok")

        app.set_clipboard("pay Danes 5")
        app.click_widget("Paste the Post of Jorvik")
        self.wait_for_order(realm="Jorvik", status="ok")

        app.set_clipboard("Week one of the war\n== Jorvik ==\npay Danes 6")
        app.click_widget("Paste Posts")
        app.find_widget("No known author: “Week one of the war”")

        orders = self.read_turn("list")
        for text in " \n", "pay Danes 5\n" * 100_000:
            app.set_clipboard(text)
            app.click_widget("Paste Posts")
            app.find_widget("The Post Could Not Be Read")
            app.press_keys("Escape")
            app.wait_until_hidden("The Post Could Not Be Read")
        self.assertEqual(self.read_turn("list"), orders)

    def test_players_deadline_and_earlier_turns(self):
        app = self.open_turn_page()
        app.click_widget("Turn Menu")
        app.click_widget("Players…")
        app.fill_field("Forum name of Wessex", "alfred849")
        self.confirm_dialog(app, "Players", "Save")
        app.set_clipboard("alfred849 wrote:\npay Dyfed 5")
        app.click_widget("Paste Posts")
        self.wait_for_order(realm="Wessex", words="pay Dyfed 5")

        app.click_widget("No deadline", "button")
        self.confirm_dialog(app, "Set the Deadline", "Save")
        app.find_widget(re.compile("^Due .* 23:59$"))

        app.click_widget("Close Turn", "button")
        app.click_widget("Proceed")
        app.find_widget("0 of 5 posted")
        app.click_widget("Earlier Turn")
        app.find_widget("Guthrum drinks to a short summer.")
        self.assertEqual(app.find_widgets("Edit Order"), [])


if __name__ == "__main__":
    main()
