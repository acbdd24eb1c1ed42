#include "simulation/analyst.hpp"

#include <new>
#include <utility>

namespace life::sim {

void Analyst::start(analysis::Job<analysis::Identity> job, Ticket ticket) {
  cancel_analysis();
  identify_ = std::move(job);
  analysis_ticket_ = ticket;
}

void Analyst::start(analysis::Job<analysis::Census> job, Ticket ticket) {
  cancel_analysis();
  census_ = std::move(job);
  analysis_ticket_ = ticket;
}

void Analyst::start(analysis::SoupSearch search, Ticket ticket) {
  cancel_search();
  search_.reset();
  search_ = std::move(search);
  is_searching_ = true;
  search_ticket_ = ticket;
}

template <class T>
void Analyst::work_on(analysis::Job<T>& job, Budget& budget) {
  std::optional<Result<T>> answer = job.work(budget);
  if (!answer) return;
  end_analysis(*answer ? Result<Answer>{std::move(**answer)} : Failure{answer->error()});
}

void Analyst::work(Budget budget) {
  try {
    if (identify_) work_on(*identify_, budget);
    if (census_) work_on(*census_, budget);
  } catch (const std::bad_alloc&) {
    end_analysis(Outbox::out_of_memory());
  }
  if (!is_searching_ || !search_ || budget.units <= 0) return;
  try {
    const Result<void> searched = search_->work(budget);
    if (!searched) end_search(Failure{searched.error()});
    if (!search_->busy()) end_search(Answer{search_->tally()});
  } catch (const std::bad_alloc&) {
    search_.reset();  // Its tally may hold part of a soup.
    end_search(Outbox::out_of_memory());
  }
}

std::optional<double> Analyst::progress() const {
  if (identify_) return identify_->progress();
  if (census_) return census_->progress();
  return std::nullopt;
}

analysis::SoupTally Analyst::tally() const {
  return search_ ? search_->tally() : analysis::SoupTally{};
}

void Analyst::end_analysis(Result<Answer> answer) {
  if (!identify_ && !census_) return;
  identify_.reset();
  census_.reset();
  outbox_.finish(analysis_ticket_, std::move(answer));
}

void Analyst::end_search(Result<Answer> answer) {
  if (std::exchange(is_searching_, false)) outbox_.finish(search_ticket_, std::move(answer));
}

}  // namespace life::sim
