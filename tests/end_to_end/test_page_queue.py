"""The queue, in what only a browser can show. Its rules are in the server's tests and the scenarios."""


def test_a_third_person_keeps_their_place_through_back_a_reload_and_a_closed_tab(room):
    room.serve()
    bo, ann = room.deal()
    ann.tap("Invite someone").sees(room.url(), "dialog")
    cy = room.open(f"join={bo.match}&name=Cy").sees("I'm next").until("location.search.startsWith('?watch=')")
    cy.reload().tap("I'm next")
    ann.sees("Cy", ".queue").until("!document.querySelector('dialog')")
    cy.back().sees("Give up your place in the queue?").tap("Stay").reload().sees("Cy (you)", ".queue").close()
    ann.sees("Cy (away)", ".queue")
    room.open(f"join={bo.match}").sees("Cy was in the queue").tap("Continue").sees("Cy (you)", ".queue")
