import pytest

from pokerdesk.models.services import Services
from pokerdesk.storage.settings import Settings


@pytest.fixture
def start_services(qapp, home):
    started, settings = [], Settings(home)

    def start():
        started.append(services := Services(settings, home))
        services.start()
        services.store.wait()
        return services

    yield start
    for services in started:
        services.close()
